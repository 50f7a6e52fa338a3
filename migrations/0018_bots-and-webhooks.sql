CREATE TABLE `bot_events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`bot_id` text NOT NULL,
	`at_ms` integer NOT NULL,
	`is_fill` integer NOT NULL,
	`event` text NOT NULL,
	FOREIGN KEY (`bot_id`) REFERENCES `bots`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `bot_events_by_bot` ON `bot_events` (`bot_id`);--> statement-breakpoint
CREATE INDEX `bot_events_fills` ON `bot_events` (`bot_id`,`is_fill`);--> statement-breakpoint
CREATE TABLE `bots` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`is_simulated` integer NOT NULL,
	`origin` text NOT NULL,
	`recipe` text NOT NULL,
	`mode` text NOT NULL,
	`capital` real NOT NULL,
	`sends_orders` integer DEFAULT false NOT NULL,
	`status` text NOT NULL,
	`state` text NOT NULL,
	`curve` text NOT NULL,
	`due_at_ms` integer,
	`revision` integer DEFAULT 0 NOT NULL,
	`signal_seq` integer,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `bots_by_user` ON `bots` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE UNIQUE INDEX `bots_by_signal` ON `bots` (`user_id`,`signal_seq`);--> statement-breakpoint
CREATE INDEX `bots_due` ON `bots` (`due_at_ms`,`symbol`,`timeframe`) WHERE "bots"."due_at_ms" is not null;--> statement-breakpoint
CREATE INDEX `bots_by_series` ON `bots` (`symbol`,`timeframe`,`due_at_ms`);--> statement-breakpoint
CREATE TABLE `strategy_trades` (
	`key` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `strategy_versions` (
	`strategy_id` text NOT NULL,
	`version` integer NOT NULL,
	`name` text NOT NULL,
	`summary` text NOT NULL,
	`recipe` text NOT NULL,
	`is_offered` integer NOT NULL,
	`published_at_ms` integer,
	`count` integer DEFAULT 0 NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`total_return` real DEFAULT 0 NOT NULL,
	PRIMARY KEY(`strategy_id`, `version`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `strategy_versions_offered` ON `strategy_versions` (`strategy_id`) WHERE is_offered;--> statement-breakpoint
CREATE TABLE `webhook_endpoints` (
	`user_id` text NOT NULL,
	`topic` text NOT NULL,
	`host` text NOT NULL,
	`encrypted_url` text NOT NULL,
	`encrypted_secret` text NOT NULL,
	`encrypted_previous_secret` text,
	`secret_set_at_ms` integer NOT NULL,
	PRIMARY KEY(`user_id`, `topic`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `webhook_messages` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`topic` text NOT NULL,
	`type` text NOT NULL,
	`body` text NOT NULL,
	`status` text NOT NULL,
	`cause` text,
	`http_status` integer,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at_ms` integer,
	`expires_at_ms` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `webhook_messages_by_user` ON `webhook_messages` (`user_id`,`topic`);--> statement-breakpoint
CREATE INDEX `webhook_messages_waiting` ON `webhook_messages` (`user_id`,`topic`) WHERE "webhook_messages"."due_at_ms" is not null;--> statement-breakpoint
CREATE INDEX `webhook_messages_due` ON `webhook_messages` (`due_at_ms`) WHERE "webhook_messages"."due_at_ms" is not null;--> statement-breakpoint
CREATE INDEX `webhook_messages_by_time` ON `webhook_messages` (`created_at_ms`);--> statement-breakpoint
-- Version 1 of each of our strategies has the rules of its signals.
INSERT INTO `strategy_versions` (`strategy_id`, `version`, `is_offered`, `name`, `summary`, `recipe`) VALUES
	('sma-cross', 1, true, 'Croisement de moyennes',
		'Suit la tendance quand la moyenne à 20 bougies croise celle à 50.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":3},"target":{"kind":"atr","period":14,"times":6},"trailingStop":null,"expiryCandles":40,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"sma-cross","parameters":{"fast":20,"slow":50},"sides":"both","exitOnOpposite":false}}'),
	('channel-breakout', 1, true, 'Cassure de canal',
		'Suit une clôture au-delà du plus haut ou du plus bas des 55 bougies précédentes.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":3},"target":{"kind":"atr","period":14,"times":6},"trailingStop":null,"expiryCandles":40,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"channel-breakout","parameters":{"period":55},"sides":"both","exitOnOpposite":false}}'),
	('adx-trend', 1, true, 'Tendance naissante',
		'Entre dans le sens des moyennes quand l''ADX indique qu''une tendance s''installe.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":3},"target":{"kind":"atr","period":14,"times":6},"trailingStop":null,"expiryCandles":40,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"adx-trend","parameters":{"strength":25,"fast":20,"slow":50},"sides":"both","exitOnOpposite":false}}'),
	('ema-pullback', 1, true, 'Repli sur moyenne',
		'Reprend une tendance forte quand le cours regagne sa moyenne exponentielle à 20 bougies.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"ema-pullback","parameters":{"fast":20,"slow":50,"strength":25},"sides":"both","exitOnOpposite":false}}'),
	('macd-resumption', 1, true, 'Reprise du MACD',
		'Attend qu''une correction s''essouffle et que le MACD reparte dans le sens de la tendance.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"macd-resumption","parameters":{"fast":12,"slow":26,"signal":9,"trend":200},"sides":"both","exitOnOpposite":false}}'),
	('volume-breakout', 1, true, 'Cassure en volume',
		'Suit, dans le sens de la tendance, une cassure portée par 2,5 fois le volume habituel.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"volume-breakout","parameters":{"period":20,"volume":2.5,"trend":200},"sides":"both","exitOnOpposite":false}}'),
	('squeeze-breakout', 1, true, 'Sortie de compression',
		'Suit une sortie des bandes de Bollinger après une période de faible volatilité.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"squeeze-breakout","parameters":{"period":20,"deviations":2,"calm":0.85,"trend":200},"sides":"both","exitOnOpposite":false}}'),
	('obv-lead', 1, true, 'Volume précurseur',
		'Entre quand le volume cumulé (OBV) atteint un extrême que le cours n''a pas encore suivi.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"obv-lead","parameters":{"period":50,"range":20},"sides":"both","exitOnOpposite":false}}'),
	('rsi-reversal', 1, true, 'Retournement du RSI',
		'Joue le retour à la normale quand le RSI quitte sa zone de survente ou de surachat.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":2},"trailingStop":null,"expiryCandles":10,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"rsi-reversal","parameters":{"period":14,"level":30},"sides":"both","exitOnOpposite":false}}'),
	('short-rsi-dip', 1, true, 'Excès de court terme',
		'Prend à revers un mouvement bref et violent, opposé à la tendance de fond.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":2},"trailingStop":null,"expiryCandles":10,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"short-rsi-dip","parameters":{"period":2,"level":5,"trend":200},"sides":"both","exitOnOpposite":false}}'),
	('band-reversion', 1, true, 'Retour dans les bandes',
		'Dans un marché sans tendance, joue le retour du cours entre ses bandes de Bollinger.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":2},"trailingStop":null,"expiryCandles":10,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"band-reversion","parameters":{"period":20,"deviations":2,"strength":20},"sides":"both","exitOnOpposite":false}}'),
	('stochastic-pullback', 1, true, 'Repli stochastique',
		'Reprend la tendance de fond quand le stochastique se retourne depuis une zone extrême.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":4},"trailingStop":null,"expiryCandles":20,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"stochastic-pullback","parameters":{"period":14,"level":20,"trend":200},"sides":"both","exitOnOpposite":false}}'),
	('money-flow-reversal', 1, true, 'Retournement des flux',
		'Joue le retournement quand l''indice des flux monétaires (MFI) quitte une zone extrême.',
		'{"sizing":{"kind":"cash","fraction":1},"stop":{"kind":"atr","period":14,"times":2},"target":{"kind":"atr","period":14,"times":2},"trailingStop":null,"expiryCandles":10,"feeRate":0.001,"slippageRate":0.0005,"strategy":{"id":"money-flow-reversal","parameters":{"period":14,"level":20},"sides":"both","exitOnOpposite":false}}');
