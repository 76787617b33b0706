# The job that benchmarks/speed.py times: numbered squares, and nothing else.
format: 1
title: Counters
parts:
  counters: {kind: token, shape: square, size: 20mm, count: 500, label: "{{ number }}"}
