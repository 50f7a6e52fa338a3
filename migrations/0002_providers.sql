CREATE TABLE `providers` (
	`name` text PRIMARY KEY NOT NULL,
	`next_call_at_ms` integer DEFAULT 0 NOT NULL,
	`answered_at_ms` integer,
	`failed_at_ms` integer,
	`problem` text,
	`error` text
);
