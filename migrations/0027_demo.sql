ALTER TABLE `users` ADD `demo_ends_at_ms` integer;--> statement-breakpoint
CREATE INDEX `users_by_demo_end` ON `users` (`demo_ends_at_ms`) WHERE demo_ends_at_ms is not null;