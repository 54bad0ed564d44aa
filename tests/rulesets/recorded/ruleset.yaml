format: 1
name: recorded
extends: third-reich
