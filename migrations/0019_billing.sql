CREATE TABLE `billing_cards` (
	`user_id` text NOT NULL,
	`card_hash` text NOT NULL,
	PRIMARY KEY(`user_id`, `card_hash`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `billing_cards_by_hash` ON `billing_cards` (`card_hash`);--> statement-breakpoint
CREATE TABLE `billing_customers` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`checkout_id` text,
	`last_ticket` integer DEFAULT 0 NOT NULL,
	`applied_ticket` integer DEFAULT 0 NOT NULL,
	`sync_due_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `billing_customers_userId_unique` ON `billing_customers` (`user_id`);--> statement-breakpoint
CREATE INDEX `billing_customers_by_due` ON `billing_customers` (`sync_due_at_ms`);--> statement-breakpoint
CREATE TABLE `billing_invoices` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`subscription_id` text,
	`number` text,
	`state` text NOT NULL,
	`total_cents` integer NOT NULL,
	`paid_cents` integer NOT NULL,
	`paid_tax_cents` integer NOT NULL,
	`refunded_cents` integer NOT NULL,
	`disputed_cents` integer NOT NULL,
	`has_failed` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	`paid_at_ms` integer,
	`url` text,
	`commission_rate_bps` integer
);
--> statement-breakpoint
CREATE INDEX `billing_invoices_by_user` ON `billing_invoices` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE INDEX `billing_invoices_by_payment` ON `billing_invoices` (`paid_at_ms`);--> statement-breakpoint
CREATE INDEX `billing_invoices_by_failure` ON `billing_invoices` (`has_failed`,`created_at_ms`);--> statement-breakpoint
CREATE TABLE `billing_losses` (
	`id` integer PRIMARY KEY NOT NULL,
	`invoice_id` text NOT NULL,
	`kind` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `billing_losses_by_time` ON `billing_losses` (`at_ms`);--> statement-breakpoint
CREATE TABLE `billing_subscriptions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`item_id` text NOT NULL,
	`plan` text NOT NULL,
	`price_cents` integer NOT NULL,
	`state` text NOT NULL,
	`started_at_ms` integer NOT NULL,
	`period_start_ms` integer NOT NULL,
	`period_end_ms` integer NOT NULL,
	`ends_at_ms` integer
);
--> statement-breakpoint
CREATE INDEX `billing_subscriptions_by_user` ON `billing_subscriptions` (`user_id`);--> statement-breakpoint
CREATE TABLE `contract_requests` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`user_id` text,
	`name` text,
	`email` text,
	`requested_at_ms` integer NOT NULL,
	`confirmed_at_ms` integer,
	`due_at_ms` integer,
	`outcome` text,
	`ends_at_ms` integer,
	`refunded_cents` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `contract_requests_by_user` ON `contract_requests` (`user_id`);--> statement-breakpoint
CREATE INDEX `contract_requests_by_due` ON `contract_requests` (`due_at_ms`);--> statement-breakpoint
CREATE INDEX `contract_requests_by_time` ON `contract_requests` (`requested_at_ms`);--> statement-breakpoint
CREATE INDEX `contract_requests_by_confirmation` ON `contract_requests` (`confirmed_at_ms`,`requested_at_ms`);--> statement-breakpoint
CREATE TABLE `recurring_moves` (
	`id` integer PRIMARY KEY NOT NULL,
	`subscription_id` text NOT NULL,
	`at_ms` integer NOT NULL,
	`delta_cents` integer NOT NULL,
	`delta_payers` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `recurring_moves_by_subscription` ON `recurring_moves` (`subscription_id`);--> statement-breakpoint
CREATE TABLE `stripe_events` (
	`id` text PRIMARY KEY NOT NULL,
	`received_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `stripe_events_by_time` ON `stripe_events` (`received_at_ms`);--> statement-breakpoint
CREATE TABLE `affiliate_accounts` (
	`user_id` text PRIMARY KEY NOT NULL,
	`rate_bps` integer,
	`payee_name` text,
	`encrypted_iban` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `affiliate_payers` (
	`customer_id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`code` text NOT NULL,
	`first_paid_at_ms` integer NOT NULL,
	`suspicion` text,
	`decision` text
);
--> statement-breakpoint
CREATE INDEX `affiliate_payers_by_user` ON `affiliate_payers` (`user_id`);--> statement-breakpoint
CREATE INDEX `affiliate_payers_by_suspicion` ON `affiliate_payers` (`suspicion`);--> statement-breakpoint
CREATE TABLE `commission_entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`invoice_id` text NOT NULL,
	`kind` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`base_cents` integer NOT NULL,
	`rate_bps` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	`payable_at_ms` integer NOT NULL,
	`batch_id` integer
);
--> statement-breakpoint
CREATE INDEX `commission_entries_by_user` ON `commission_entries` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE INDEX `commission_entries_by_invoice` ON `commission_entries` (`invoice_id`);--> statement-breakpoint
CREATE INDEX `commission_entries_by_batch` ON `commission_entries` (`batch_id`,`payable_at_ms`);--> statement-breakpoint
CREATE TABLE `payout_batches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at_ms` integer NOT NULL,
	`paid_at_ms` integer
);
--> statement-breakpoint
ALTER TABLE `affiliate_codes` ADD `campaign` text;--> statement-breakpoint
ALTER TABLE `affiliate_codes` ADD `chosen_at_ms` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `entitlements` ADD `reminded_at_ms` integer;--> statement-breakpoint
CREATE INDEX `entitlements_to_remind` ON `entitlements` (`source`,`reminded_at_ms`,`ends_at_ms`);