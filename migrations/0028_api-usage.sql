CREATE TABLE `api_usage` (
	`user_id` text PRIMARY KEY NOT NULL,
	`minute_start_ms` integer NOT NULL,
	`minute_calls` integer NOT NULL,
	`day_start_ms` integer NOT NULL,
	`day_calls` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `webhook_endpoints_by_topic` ON `webhook_endpoints` (`topic`);