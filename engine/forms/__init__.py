"""One form for each verb: the questions that it asks, and their legal answers.

A form is a generator that yields a question and is sent the answer. It reads a view and nothing else, so
no menu or refusal can depend on a secret (N1).
"""
