from solver.cli.main import main

raise SystemExit(main())
