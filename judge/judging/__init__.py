"""Assignment + Submission -> Evidence, and the fingerprints that say when evidence still holds."""
