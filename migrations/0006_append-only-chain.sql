-- The chain only grows, by its next entry. The first trigger also stops INSERT OR REPLACE.
CREATE TRIGGER `signal_chain_next_entry_only` BEFORE INSERT ON `signal_chain`
WHEN NEW.seq IS NOT (SELECT coalesce(max(seq), 0) + 1 FROM signal_chain)
BEGIN SELECT RAISE(ABORT, 'the chain of signals is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `signal_chain_no_update` BEFORE UPDATE ON `signal_chain`
BEGIN SELECT RAISE(ABORT, 'the chain of signals is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `signal_chain_no_delete` BEFORE DELETE ON `signal_chain`
BEGIN SELECT RAISE(ABORT, 'the chain of signals is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `signals_sealed_no_delete` BEFORE DELETE ON `signals`
WHEN OLD.seal_seq IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'a sealed signal is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `signals_sealed_one_outcome` BEFORE UPDATE ON `signals`
WHEN OLD.seal_seq IS NOT NULL AND OLD.outcome IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'a sealed signal is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `signals_fixed_terms` BEFORE UPDATE OF symbol, issued_at_ms, timeframe, strategy,
  version, open_time_ms, side, entry, stop, target, expires_at_ms, figures, seal_seq ON `signals`
BEGIN SELECT RAISE(ABORT, 'the terms of a signal are append-only'); END;
