"""The one scene with a table in it, and the steps that a controller feeds it."""
