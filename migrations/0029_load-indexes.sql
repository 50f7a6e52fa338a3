DROP INDEX `imports_by_status`;--> statement-breakpoint
CREATE INDEX `imports_staged` ON `imports` (`created_at_ms`) WHERE status = 'staged';--> statement-breakpoint
CREATE INDEX `users_suspended` ON `users` (`created_at_ms`) WHERE suspended_at_ms is not null;--> statement-breakpoint
CREATE INDEX `markets_by_base` ON `markets` (`base`);