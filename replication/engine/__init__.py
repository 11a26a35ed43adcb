"""From declared steps to cached artifacts: the graph, its keys, the store and the workers. Knows no paper."""
