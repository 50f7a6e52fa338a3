CREATE TABLE `backtest_curves` (
	`backtest_id` text PRIMARY KEY NOT NULL,
	`bytes` blob NOT NULL,
	FOREIGN KEY (`backtest_id`) REFERENCES `backtests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `backtest_markets` (
	`backtest_id` text NOT NULL,
	`rank` integer NOT NULL,
	`study` text NOT NULL,
	PRIMARY KEY(`backtest_id`, `rank`),
	FOREIGN KEY (`backtest_id`) REFERENCES `backtests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `backtests` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`is_simulated` integer NOT NULL,
	`status` text NOT NULL,
	`failure` text,
	`markets_done` integer DEFAULT 0 NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at_ms` integer,
	`created_at_ms` integer NOT NULL,
	`spec` text NOT NULL,
	`summary` text,
	`report` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `backtests_by_user` ON `backtests` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE INDEX `backtests_due` ON `backtests` (`due_at_ms`) WHERE "backtests"."due_at_ms" is not null;