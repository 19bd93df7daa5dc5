"""The history, which carries buckets and finished work from night to night."""
