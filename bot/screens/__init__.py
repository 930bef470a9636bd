"""What people see, built from views and free of I/O."""
