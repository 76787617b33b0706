# The sides of a board, which seats are often named after.
sides: {north: North, south: South, east: East, west: West}
