// A campaign with no time zone takes that of its GM's browser.

document.cookie = `chargen_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
