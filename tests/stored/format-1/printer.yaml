# A printer profile for pnp. Use it with --printer.
format: 1
# What a length comes out as, across the upright sheet and down it.
scale-x: 1
scale-y: 0.995
# How far right of its front, and how far below, a back lands, seen through from the front.
back-x: 1.5mm
back-y: -0.5mm
