"""What each role's skill does when its moment comes."""
