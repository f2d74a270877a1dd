uses "stack-same", "stack-up"
