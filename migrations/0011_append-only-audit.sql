-- An entry is never changed. The first trigger stops INSERT OR REPLACE.
CREATE TRIGGER `audit_log_no_replace` BEFORE INSERT ON `audit_log`
WHEN EXISTS (SELECT 1 FROM audit_log WHERE id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `audit_log_no_update` BEFORE UPDATE ON `audit_log`
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
--> statement-breakpoint
-- The purge deletes after 365 days by the clock of the worker, which may be ahead of this one.
CREATE TRIGGER `audit_log_no_early_delete` BEFORE DELETE ON `audit_log`
WHEN OLD.at_ms > (unixepoch() - 364 * 86400) * 1000
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
