"""Where steps are computed: in this process, in others, or on a cluster."""
