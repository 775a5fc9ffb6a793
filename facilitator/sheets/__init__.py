"""What goes on each sheet: translated plain data for printables, drawn in a child process."""
