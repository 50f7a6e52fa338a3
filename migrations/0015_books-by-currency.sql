PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_portfolio_books` (
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`currency` text NOT NULL,
	`revision` integer NOT NULL,
	`assets` text NOT NULL,
	`from_ms` integer NOT NULL,
	`to_ms` integer NOT NULL,
	`price_stamp` text NOT NULL,
	`snapshot` text NOT NULL,
	`days` blob NOT NULL,
	PRIMARY KEY(`user_id`, `portfolio_id`, `currency`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
DROP TABLE `portfolio_books`;--> statement-breakpoint
ALTER TABLE `__new_portfolio_books` RENAME TO `portfolio_books`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
ALTER TABLE `books` DROP COLUMN `built_revision`;--> statement-breakpoint
ALTER TABLE `books` DROP COLUMN `assets`;--> statement-breakpoint
ALTER TABLE `books` DROP COLUMN `from_ms`;--> statement-breakpoint
ALTER TABLE `books` DROP COLUMN `to_ms`;--> statement-breakpoint
ALTER TABLE `books` DROP COLUMN `price_stamp`;