"""What the author of an assignment needs: its answers, new cases, an audit and a start."""
