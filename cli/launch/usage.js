export const USAGE = `Usage: vigie <command>

  start   Serve the site on 127.0.0.1, installing and building first if needed
  dev     The same, with hot reload
  build   Install and build what has changed
  test    Build, then run the tests; further arguments go to Vitest
  verify <url or file> [--head <hash>]
          Check an export of the sealed signals; --head takes a hash published earlier
  deploy [--dry-run]
          Check the settings, create the queues, migrate Turso and deploy to Cloudflare

Commands for the local site or, with --deployed, for the one that .prod.vars describes:

  doctor  Call the database and each outside service once, and say what works
  stripe-setup
          Create the plans' products and prices, and the customer portal, in Stripe
  admin <email>
          Make that account an admin, unlock it, and print a link to choose its password
  backup [file]
          Copy the database to a SQLite file, while the site runs
  restore <file> [--replace]
          Put a backup in place; --replace allows it over a database that has accounts

Options of start and dev:

  --live             Real prices and news in place of the simulated market, from public
                     sources that need no key. Without it, no source is contacted.
  --history <path>   Real candles and euro rates in place of the simulated market, from a
                     CSV file, a ZIP archive or a folder of them. Repeatable. With --live,
                     it adds depth.

Settings come from the environment, then from .dev.vars (see .dev.vars.example):

  PORT       Port to listen on (8787)
  DATA_DIR   Folder for the database, the mailbox and the secret (.data/simulated, or
             .data/real with --live or --history)`;
