CREATE TABLE `books` (
	`user_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`built_revision` integer,
	`assets` text DEFAULT '[]' NOT NULL,
	`from_ms` integer DEFAULT 0 NOT NULL,
	`to_ms` integer DEFAULT 0 NOT NULL,
	`price_stamp` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `imports` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`status` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`portfolio_id`) REFERENCES `user_portfolios`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `imports_by_user` ON `imports` (`user_id`,`portfolio_id`);--> statement-breakpoint
CREATE TABLE `ledger_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`import_id` text,
	`fingerprint` text,
	`time_ms` integer NOT NULL,
	`kind` text NOT NULL,
	`account` text NOT NULL,
	`to_account` text,
	`sent_asset` text,
	`sent_quantity` text,
	`received_asset` text,
	`received_quantity` text,
	`fee_asset` text,
	`fee_quantity` text,
	`cash_asset` text,
	`cash_quantity` text,
	`worth_asset` text,
	`worth_quantity` text,
	`note` text,
	`answer` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`portfolio_id`) REFERENCES `user_portfolios`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ledger_entries_by_user` ON `ledger_entries` (`user_id`,`portfolio_id`,`time_ms`);--> statement-breakpoint
CREATE INDEX `ledger_entries_by_import` ON `ledger_entries` (`import_id`) WHERE "ledger_entries"."import_id" is not null;--> statement-breakpoint
CREATE TABLE `portfolio_books` (
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`snapshot` text NOT NULL,
	`days` blob NOT NULL,
	PRIMARY KEY(`user_id`, `portfolio_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `typed_prices` (
	`user_id` text NOT NULL,
	`asset` text NOT NULL,
	`at_ms` integer NOT NULL,
	`currency` text NOT NULL,
	`price` text NOT NULL,
	PRIMARY KEY(`user_id`, `asset`, `at_ms`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
