//! Gives a draft the owner, permissions and extended attributes of the file that it will replace.
//! Where they cannot all be kept, nobody gains a right.

use std::{
    ffi::OsString,
    fs::{File, Permissions},
    io,
    os::unix::fs::{MetadataExt, PermissionsExt, fchown},
};

use xattr::FileExt;

const SET_USER: u32 = 0o4000;
/// Linux keeps access control lists under this prefix.
const ACL: &str = "system.";
const LABEL: &str = "security.";
/// These vouch for the old contents.
const NOT_INHERITED: [&str; 3] = ["security.capability", "security.ima", "security.evm"];

/// Says whether anyone has lost a right.
pub(super) fn inherit_access(draft: &File, old: &File) -> io::Result<bool> {
    let about = old.metadata()?;
    // Only root may give a file away, and only a member may choose its group.
    let _ = fchown(draft, Some(about.uid()), Some(about.gid()))
        .or_else(|_| fchown(draft, None, Some(about.gid())));
    let (new, mut names) = (draft.metadata()?, attributes(old)?);
    let mut mode = about.mode() & 0o7777;
    if new.uid() != about.uid() {
        mode &= !SET_USER;
    }
    if new.gid() != about.gid() {
        mode = for_another_group(mode, names.iter().any(|name| starts_with(name, ACL)));
        names.retain(|name| !starts_with(name, ACL));
    }
    copy_attributes(draft, old, names)?;
    // Some file systems refuse any change of mode.
    if draft.metadata()?.mode() & 0o7777 != mode {
        draft.set_permissions(Permissions::from_mode(mode))?;
    }
    Ok(mode & 0o777 != about.mode() & 0o777)
}

/// People move both into the group and out of it, so either class keeps only what both had. The
/// mode does not show whom an ACL shuts out.
fn for_another_group(mode: u32, has_acl: bool) -> u32 {
    let shared = if has_acl { 0 } else { mode >> 3 & mode & 0o7 };
    mode & 0o700 | shared << 3 | shared
}

fn copy_attributes(draft: &File, old: &File, mut names: Vec<OsString>) -> io::Result<()> {
    // The folder may have given the draft an ACL of its own.
    for name in attributes(draft)? {
        if starts_with(&name, ACL) && !names.contains(&name) {
            draft.remove_xattr(name)?;
        }
    }
    names.retain(|name| !NOT_INHERITED.iter().any(|other| name == other));
    // An ACL may take away the right to set the others.
    let (acls, others): (Vec<_>, _) = names.into_iter().partition(|name| starts_with(name, ACL));
    for name in others.into_iter().chain(acls) {
        let copy = || match old.get_xattr(&name)? {
            Some(value) if draft.get_xattr(&name)?.as_ref() != Some(&value) => {
                draft.set_xattr(&name, &value)
            }
            _ => Ok(()),
        };
        if let Err(error) = copy()
            && (starts_with(&name, ACL) || starts_with(&name, LABEL))
        {
            let name = name.display();
            return Err(io::Error::other(format!(
                "its attribute {name} cannot be kept: {error}"
            )));
        }
    }
    Ok(())
}

fn attributes(file: &File) -> io::Result<Vec<OsString>> {
    match file.list_xattr() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        Err(error) if error.raw_os_error() == Some(libc::ENOTSUP) => Ok(Vec::new()),
        names => Ok(names?.collect()),
    }
}

fn starts_with(name: &OsString, prefix: &str) -> bool {
    name.as_encoded_bytes().starts_with(prefix.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_group_gains_nothing() {
        for (mode, has_acl, narrowed) in [
            (0o660, false, 0o600),
            (0o2664, false, 0o644),
            (0o604, false, 0o600),
            (0o666, false, 0o666),
            (0o664, true, 0o600),
        ] {
            assert_eq!(for_another_group(mode, has_acl), narrowed);
        }
    }
}
