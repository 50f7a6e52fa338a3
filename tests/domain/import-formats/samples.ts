/** A small file in each layout, with invented figures. */
export const SAMPLES = {
  binanceStatement: `User_ID,UTC_Time,Account,Operation,Coin,Change,Remark
7,2024-03-14 09:00:00,Spot,Fiat Deposit,EUR,2000.00,
7,2024-03-14 09:05:10,Spot,Transaction Spend,EUR,-600.50,
7,2024-03-14 09:05:10,Spot,Transaction Buy,BTC,0.01,
7,2024-03-14 09:05:10,Spot,Transaction Fee,BTC,-0.00001,
7,2024-03-14 09:05:10,Spot,Transaction Spend,EUR,-300.25,
7,2024-03-14 09:05:10,Spot,Transaction Buy,BTC,0.005,
7,2024-03-14 09:05:10,Spot,Transaction Fee,BTC,-5E-6,
7,2024-03-15 10:00:01,Spot,Binance Convert,BTC,-0.002,
7,2024-03-15 10:00:02,Spot,Binance Convert,ETH,0.04,
7,2024-03-16 01:00:00,Spot,Simple Earn Flexible Subscription,ETH,-0.04,Binance Earn
7,2024-03-17 01:00:00,Earn,Simple Earn Flexible Interest,ETH,0.00000125,Binance Earn
7,2024-03-18 12:00:00,Spot,Withdraw,BTC,-0.003,Withdraw fee is included`,

  binanceTrades: `Date(UTC),Pair,Side,Price,Executed,Amount,Fee
2024-03-14 09:00:00,1INCHUSDT,BUY,0.5,20.11INCH,10.05USDT,0.02011INCH
2024-03-15 09:00:00,BTCEUR,SELL,"61,000.00",0.0200BTC,"1,220.00EUR",0.0015BNB`,

  binanceFrenchTrades: `N° de commande,Durée,Paire,Côté,Prix,Exécuté,Montant,Frais
81,2025-07-14 10:00:00,ETHUSDC,BUY,2500,0.2ETH,500USDC,0.0002ETH`,

  binanceOldTrades: `Date(UTC),Market,Type,Price,Amount,Total,Fee,Fee Coin
2019-05-20 08:00:00,XRPETH,SELL,0.0016,250,0.4,0.0004,ETH`,

  binanceOrders: `Date(UTC),Pair,Type,Order Price,Order Amount,AvgTrading Price,Filled,Total,status
2020-06-15 12:00:00,ETHEUR,BUY,200,1.5,200,1.5,300.0,Filled
,Date(UTC),Trading Price,Filled,Total,Fee,,,
,2020-06-15 12:00:00,200,1,200,0.001ETH,,,
,2020-06-15 12:30:00,200,0.5,100,0.004BNB,,,
2020-06-16 12:00:00,ETHEUR,SELL,900,1,0,0,0,Canceled`,

  krakenLedgers: `txid,refid,time,type,subtype,aclass,asset,amount,fee,balance
,QA,2022-04-14 08:00:00,deposit,,currency,ZEUR,500.0000,0.0000,
LA,QA,2022-04-14 08:03:00,deposit,,currency,ZEUR,500.0000,0.0000,500.0000
LB,TA,2022-04-15 09:00:00,trade,,currency,ZEUR,-200.0000,0.5200,299.4800
LC,TA,2022-04-15 09:00:00,trade,,currency,DOT,12.50,0,12.50
LD,BA,2022-04-16 09:00:00,transfer,spottostaking,currency,DOT,-10,0,2.50
LE,BB,2022-04-16 09:01:00,transfer,stakingfromspot,currency,DOT.S,10,0,10
LF,SA,2022-04-20 02:00:00,staking,,currency,DOT.S,0.02,0,10.02
LG,AA,2022-04-21 10:00:00,withdrawal,,currency,DOT,-2.45,0.05,0`,

  krakenTrades: `txid,ordertxid,pair,time,type,ordertype,price,cost,fee,vol,margin,misc,ledgers
TA,OA,XETHZEUR,2022-04-15 09:00:00,buy,limit,2800,280,0.448,0.1,0,,"LA,LB"
TB,OB,XDG/USD,2022-04-16 09:00:00,sell,market,0.14,14,0.0364,100,0,,"LC,LD"`,

  coinbase: `ID,Timestamp,Transaction Type,Asset,Quantity Transacted,Price Currency,Price at Transaction,Subtotal,Total (inclusive of fees and/or spread),Fees and/or Spread,Notes
a1,2025-02-14 10:00:00 UTC,Buy,ETH,0.5,EUR,"€2,000.00","€1,000.00","€1,014.90",€14.90,Bought 0.5 ETH for 1014.90 EUR
a2,2025-02-15 10:00:00 UTC,Convert,ETH,-0.1,EUR,"€2,100.00",€206.00,€210.00,€4.00,"Converted 0.1 ETH to 1,030.5 1INCH"
a3,2025-02-16 10:00:00 UTC,Advanced Trade Sell,ETH,-0.2,EUR,"€2,200.00",€440.00,€437.80,€2.20,Sold 0.2 ETH for 0.00995 BTC on ETH-BTC at 0.05 BTC/ETH
a4,2025-02-17 10:00:00 UTC,Retail Staking Transfer,ETH,-0.1,EUR,"€2,200.00",-€220.00,-€220.00,€0.00,
a5,2025-02-18 10:00:00 UTC,Staking Income,ETH,0.0001,EUR,"€2,200.00",€0.22,€0.29,€0.07,
a6,2025-02-19 10:00:00 UTC,Send,ETH,-0.05,EUR,"€2,200.00",-€110.00,-€110.00,€0.00,Sent 0.05 ETH to 0xabc`,

  oldCoinbase: `Timestamp,Transaction Type,Asset,Quantity Transacted,GBP Spot Price at Transaction,GBP Subtotal,GBP Total (inclusive of fees),GBP Fees,Notes
2020-05-14T10:00:00Z,Sell,BTC,0.1,7000.00,700.00,689.57,10.43,Sold 0.1 BTC for £689.57 GBP`,

  bitpanda: `Transaction ID,Timestamp,Transaction Type,In/Out,Amount Fiat,Fiat,Amount Asset,Asset,Asset market price,Asset market price currency,Asset class,Product ID,Fee,Fee asset,Spread,Spread Currency
Fa,2023-06-14T10:00:00+02:00,deposit,incoming,101.80,EUR,-,EUR,-,-,Fiat,-,1.80,EUR,-,-
Ta,2023-06-15T10:00:00+02:00,buy,outgoing,25.00,EUR,4000000.5,SHIB,0.00,EUR,Cryptocurrency,193,0.25,EUR,-,-
Tb,2023-06-16T10:00:00+02:00,buy,outgoing,50.00,EUR,0.3,AAPL,166.67,EUR,Stock (derivative),75,-,-,0.05,EUR
Ca,2023-06-17T10:00:00+02:00,withdrawal,outgoing,0,EUR,3000000,SHIB,0.00,-,Cryptocurrency,193,500000,SHIB,-,-`,

  bitvavo: `Timezone,Date,Time,Type,Currency,Amount,Quote Currency,Quote Price,Received / Paid Currency,Received / Paid Amount,Fee currency,Fee amount,Status,Transaction ID,Address
Europe/Amsterdam,2024-07-14,12:00:00,buy,SOL,2,EUR,124.75,EUR,-250.12,EUR,0.62,Completed,id-a,
Europe/Amsterdam,2024-12-14,12:00:00,sell,SOL,-1,EUR,200,EUR,199.50,EUR,0.50,Completed,id-b,
Europe/Amsterdam,2024-12-15,12:00:00,withdrawal,SOL,-1,,,,,SOL,0.01,Completed,id-c,abc
Europe/Amsterdam,2024-12-16,12:00:00,withdrawal,EUR,-199.50,,,,,EUR,0,Canceled,id-d,FR76`,

  cryptocom: `Timestamp (UTC),Transaction Description,Currency,Amount,To Currency,To Amount,Native Currency,Native Amount,Native Amount (in USD),Transaction Kind
2023-01-14 10:00:00,Buy ADA,ADA,300,,,EUR,99.90,108.1,crypto_purchase
2023-01-15 10:00:00,ADA -> DOT,ADA,-150,DOT,9.5,EUR,50.10,54.2,crypto_exchange
2023-01-16 10:00:00,Crypto Earn Deposit,DOT,-9,,,EUR,-48,-52,crypto_earn_program_created
2023-01-17 10:00:00,Convert Dust,CRO,40,,,EUR,3.9,4.2,dust_conversion_credited
2023-01-17 10:00:00,Convert Dust,DOT,-0.5,,,EUR,-3,-3.2,dust_conversion_debited
2023-01-17 10:00:00,Convert Dust,ADA,-3,,,EUR,-1,-1.1,dust_conversion_debited
2023-01-18 10:00:00,ADA -> EUR,ADA,-100,,,EUR,-33,-35.7,card_top_up`,

  revolut: `Symbol,Type,Quantity,Price,Value,Fees,Date
BTC,Buy,0.025,"€40,000.00","€1,000.00",€14.90,"Jan 14, 2024, 3:30:00 PM"
BTC,Sell,0.01,"60 000,00 CHF","600,00 CHF","5,94 CHF","14 juil. 2024, 09:00:00"
ETH,Staking reward,0.00002,,,,"Jul 15, 2024, 12:10:00 AM"`,

  coinhouse: `ID Coinhouse,Date,Type,Quantité,Devise,Prix du marché,Contre-valeur (EUR),Frais (devise),Frais Contre-valeur (EUR),Remise frais,Solde,Compte
b2c3d4f5,03/02/2025 11:00:00,Echange,0.5,sol,198,99,,,,0.5,Portefeuille
b2c3d4f5,03/02/2025 11:00:00,Echange,-100.0,usdc,0.96,-96.0,1.0,0.96,0.0,415.0,Portefeuille
a1b2c3d4,02/02/2025 10:00:00,Echange,515.0,usdc,0.965,497.0,,,,515.0,Portefeuille
a1b2c3d4,02/02/2025 10:00:00,Echange,-500.0,eur,1,-500.0,5.0,5.0,2.0,,""
,01/02/2025 09:00:00,Abonnement,9.9,eur,,9.9,,,,,""`,

  koinly: `Date,Sent Amount,Sent Currency,Received Amount,Received Currency,Fee Amount,Fee Currency,Net Worth Amount,Net Worth Currency,Label,Description,TxHash
2024-01-14 10:00 UTC,1000.50,EUR,0.025,BTC,2.5,EUR,,,,Premier achat,
2024-02-14 10:00 UTC,0.01,BTC,0.2,ETH,,,480,EUR,,,
2024-03-14 10:00 UTC,,,0.001,ETH,,,3.5,EUR,staking,,
2024-04-14 10:00 UTC,0.005,BTC,,,0.0001,BTC,,,,,abc
2024-05-14 10:00 UTC,0.05,ETH,,,,,,,gift,,`,
};

export const STATEMENT_HEADER = "User_ID,UTC_Time,Account,Operation,Coin,Change,Remark";

/** Rows such as `Buy,BTC,0.1`, all in one second. */
export function oneSecond(...rows: string[]): string {
  return [STATEMENT_HEADER, ...rows.map((row) => `7,2024-03-14 09:00:00,Spot,${row},`)].join("\n");
}
