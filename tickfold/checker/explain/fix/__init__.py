"""Finds a small change that makes a program right, and proves it.

search.py tries edits in bulk on a panel of small cases, which panel.py keeps, in the order that
prospects.py gives from what weighing.py finds. What passes them all is only a candidate, as dozens
of wrong edits may. proof.py builds it and judges it in the ordinary way, and a case that it fails
there joins the panel.
"""
