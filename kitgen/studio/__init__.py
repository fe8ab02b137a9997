"""`kitgen studio`: a browser client of the jobs and the engine. It holds no rule."""
