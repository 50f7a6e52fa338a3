-- Added here, once, so that a feed which the admin removes stays removed.
INSERT INTO `intel_sources` (`id`, `topic`, `is_simulated`, `name`, `url`) VALUES
	('cryptoast', 'news', false, 'Cryptoast', 'https://cryptoast.fr/feed/'),
	('journal-du-coin', 'news', false, 'Journal du Coin', 'https://journalducoin.com/feed/'),
	('coin-academy', 'news', false, 'Coin Academy', 'https://coinacademy.fr/feed/'),
	('bitcoin-fr', 'news', false, 'Bitcoin.fr', 'https://bitcoin.fr/feed/'),
	('cointribune', 'news', false, 'Cointribune', 'https://www.cointribune.com/feed/'),
	('beincrypto', 'news', false, 'BeInCrypto', 'https://fr.beincrypto.com/feed/'),
	('mastodon', 'social', false, 'Mastodon', NULL),
	('kraken-trades', 'trades', false, 'Kraken', NULL),
	('fear-greed', 'fear-greed', false, 'alternative.me', NULL),
	('simulated-news', 'news', true, 'Actualités simulées', NULL),
	('simulated-social', 'social', true, 'Mentions simulées', NULL),
	('simulated-trades', 'trades', true, 'Transactions simulées', NULL),
	('simulated-fear-greed', 'fear-greed', true, 'Indice simulé', NULL);
