"""Is this file still the bug?"""
