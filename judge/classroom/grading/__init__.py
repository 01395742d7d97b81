"""`grade`: judges every student of a class, and stores the evidence in the results folder."""
