"""What each role's skill does when its moment comes. Orders that replace others' are in `engine.plans`."""
