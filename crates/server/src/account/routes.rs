//! The routes for accounts, with what each takes and gives.

use axum::http::Method;
use igroteka_protocol::account::{Account, Addressee, Credentials, Deletion, History, Logout};
use igroteka_protocol::account::{
    MailedSecret, PasswordChange, Replay, Reset, ResetDone, ResetRequest, Totals,
};
use igroteka_protocol::http::{LinkSecret, Login, TelegramLink};

use super::{export, export_link, history, logins, mailed, profile, telegram_login};
use crate::openapi::{Api, for_users, public};

pub(crate) fn routes() -> Api {
    logging_in().merge(own_account()).merge(exports()).merge(letters()).merge(past_matches())
}

fn logging_in() -> Api {
    Api::default()
        .route(
            Method::POST,
            "/api/accounts",
            logins::register,
            for_users("register", "Turn the calling guest into an account")
                .takes::<Credentials>()
                .gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/login",
            logins::log_in,
            public("logIn", "Log in with a password").takes::<Credentials>().gives::<Login>(),
        )
        .route(
            Method::GET,
            "/api/login/telegram",
            telegram_login::begin,
            public("beginTelegramLogin", "Log a browser in with Telegram")
                .answers(303, "On to Telegram"),
        )
        .route(
            Method::GET,
            "/api/login/telegram/callback",
            telegram_login::finish,
            public("finishTelegramLogin", "Where Telegram sends the browser back")
                .query::<String>("code")
                .query::<String>("state")
                .answers(303, "On to the account page"),
        )
        .route(
            Method::POST,
            "/api/logout",
            logins::log_out,
            for_users("logOut", "Log out here, or everywhere").takes::<Logout>(),
        )
}

fn own_account() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/account",
            profile::show,
            public("getAccount", "The caller's ways to log in").gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/account/password",
            logins::change_password,
            for_users("changePassword", "Change the password")
                .takes::<PasswordChange>()
                .gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/account/email",
            logins::change_email,
            for_users("changeEmail", "Change the address")
                .takes::<Credentials>()
                .gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/account/merge",
            profile::merge,
            for_users("mergeGuest", "Take over the earlier guest").gives::<Account>(),
        )
        .route(
            Method::DELETE,
            "/api/account/merge",
            profile::decline_merge,
            for_users("declineMerge", "Leave the earlier guest").gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/account/telegram",
            profile::link_telegram,
            for_users("linkTelegram", "A link that ties Telegram to the caller")
                .gives::<TelegramLink>(),
        )
        .route(
            Method::DELETE,
            "/api/account/telegram",
            profile::unlink_telegram,
            for_users("unlinkTelegram", "Untie Telegram").gives::<Account>(),
        )
        .route(
            Method::POST,
            "/api/account/delete",
            profile::delete,
            for_users("deleteAccount", "Delete the caller").takes::<Deletion>(),
        )
}

fn exports() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/account/export",
            export::download,
            for_users("exportAccount", "All that is stored about the caller"),
        )
        .route(
            Method::POST,
            "/api/exports",
            export_link::create,
            for_users("createExportLink", "A secret that gets the export for two minutes")
                .gives::<LinkSecret>(),
        )
        .route(
            Method::GET,
            "/api/exports/{secret}",
            export_link::download,
            public("exportByLink", "The export, for a downloader that has no login"),
        )
}

fn letters() -> Api {
    Api::default()
        .route(
            Method::POST,
            "/api/verifications",
            mailed::send_verification,
            for_users("sendVerification", "Mail a link that verifies the address"),
        )
        .route(
            Method::POST,
            "/api/verifications/redeem",
            mailed::verify,
            public("verify", "Verify an address").takes::<MailedSecret>().gives::<Addressee>(),
        )
        .route(
            Method::POST,
            "/api/password-resets",
            mailed::request_reset,
            public("requestReset", "Mail a link that resets the password").takes::<ResetRequest>(),
        )
        .route(
            Method::POST,
            "/api/password-resets/check",
            mailed::check_reset,
            public("checkReset", "Whose reset link this is")
                .takes::<MailedSecret>()
                .gives::<Addressee>(),
        )
        .route(
            Method::POST,
            "/api/password-resets/redeem",
            mailed::reset,
            public("resetPassword", "Choose a new password and log in")
                .takes::<Reset>()
                .gives::<ResetDone>(),
        )
}

fn past_matches() -> Api {
    Api::default()
        .route(
            Method::GET,
            "/api/me/matches",
            history::page,
            for_users("getMyMatches", "The caller's matches, newest first")
                .query::<String>("game")
                .query::<i64>("before")
                .query::<u16>("limit")
                .gives::<History>(),
        )
        .route(
            Method::GET,
            "/api/me/totals",
            history::totals,
            for_users("getMyTotals", "Matches played and won").gives::<Totals>(),
        )
        .route(
            Method::GET,
            "/api/matches/{id}",
            history::replay,
            for_users("getReplay", "A match as the caller saw it").gives::<Replay>(),
        )
}
