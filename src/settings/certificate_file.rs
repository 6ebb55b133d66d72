//! `SSL_CERT_FILE`, which the TLS library reads by itself. Blank, it would leave it with no roots.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::variable;

const NAME: &str = "SSL_CERT_FILE";

/// Starts this program afresh if the variable is untidy: a process cannot safely change its own.
pub(super) fn tidy() {
    let tidied = variable(NAME);
    if tidied != env::var_os(NAME)
        && let Ok(program) = env::current_exe()
    {
        let mut again = Command::new(program);
        again.args(env::args_os().skip(1)).env_remove(NAME).envs(tidied.map(|it| (NAME, it)));
        let _stays_untidy = again.exec();
    }
}
