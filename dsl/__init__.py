"""The compiler: text in, a compiled ruleset and diagnostics out."""
