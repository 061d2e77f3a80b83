"""The ways of reasoning that hold for any model. A family keeps its own in its folder."""
