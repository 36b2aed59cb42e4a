"""Words to keys and requests; announcements to words."""
