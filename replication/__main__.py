from replication.cli.app import main

main()
