"""Decides which edits to test, and in what order."""

from reducer.search.candidate import Candidate
from reducer.search.engine import MoveStatistics, Search, SearchOptions
from reducer.search.lists import shrink_list

__all__ = ["Candidate", "MoveStatistics", "Search", "SearchOptions", "shrink_list"]
