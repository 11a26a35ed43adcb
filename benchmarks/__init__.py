"""Our steps against the usual tools, each checked first for the same answer."""
