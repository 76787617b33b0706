"""The kit, the rulebook, the setup cards and the calibration sheet."""
