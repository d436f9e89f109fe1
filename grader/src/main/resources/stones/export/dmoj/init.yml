checker: checker.py
output_limit_length: @outputBytes@
test_cases:
@cases@
