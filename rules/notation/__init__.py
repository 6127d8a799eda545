"""Reading what people type: words, dice and effects."""
