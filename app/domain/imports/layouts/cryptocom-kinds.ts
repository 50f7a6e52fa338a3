import { vocabulary } from "../cells/words";

/** The `Transaction Kind` column. */
export const CRYPTOCOM_KINDS = vocabulary({
  exchange: `crypto_exchange, viban_purchase, van_purchase, crypto_viban_exchange,
    crypto_to_van_sell_order, recurring_buy_order`,
  cardPurchase:
    "crypto_purchase, trading.crypto_purchase.google_pay, trading.crypto_purchase.apple_pay",
  dust: "dust_conversion_debited, dust_conversion_credited",
  swap: `crypto_wallet_swap_debited, crypto_wallet_swap_credited, dynamic_coin_swap_debited,
    dynamic_coin_swap_credited, interest_swap_debited, interest_swap_credited`,
  partOfSwap: "lockup_swap_debited, lockup_swap_credited, lockup_swap_rebate",
  deposit: `crypto_deposit, crypto_withdrawal, crypto_transfer, crypto_to_exchange_transfer,
    exchange_to_crypto_transfer, crypto_payment_refund, invest_deposit, invest_withdrawal,
    viban_deposit`,
  spend: "crypto_payment, card_top_up",
  reward: `crypto_earn_interest_paid, crypto_earn_extra_interest_paid, mco_stake_reward,
    supercharger_reward_to_app_credited, finance.lockup.dpos_compound_interest.crypto_wallet,
    finance.dpos.compound_interest.crypto_wallet, finance.dpos.non_compound_interest.crypto_wallet,
    rewards_platform_deposit_credited, referral_bonus, referral_gift, referral_card_cashback,
    transfer_cashback, pay_checkout_reward, reimbursement, gift_card_reward, campaign_reward,
    admin_wallet_credited, card_cashback_reverted, reimbursement_reverted`,
  // An airdrop or a bonus that is paid on the Exchange never enters the app's wallet.
  internal: `crypto_earn_program_created, crypto_earn_program_withdrawn, lockup_lock, lockup_unlock,
    lockup_upgrade, supercharger_deposit, supercharger_withdrawal, council_node_deposit_created,
    finance.lockup.dpos_lock.crypto_wallet, finance.lockup.dpos_unlock.crypto_wallet,
    finance.dpos.staking.crypto_wallet, finance.dpos.unstaking.crypto_wallet, airdrop_locked,
    airdrop_to_exchange_transfer, dynamic_coin_swap_bonus_exchange_deposit`,
});
