# The Makefile of the Linux tarball, which holds an installation under usr/local.
PREFIX ?= /usr/local
FILES = $(shell cd usr/local && find . -type f)

.PHONY: default install uninstall user-install user-uninstall

default:
	@echo 'Run "sudo make install", or "make user-install" for yourself alone.'

install:
	for file in $(FILES); do \
		install -D -m "$$(stat -c %a "usr/local/$$file")" "usr/local/$$file" "$(DESTDIR)$(PREFIX)/$$file" || exit; \
	done
	sed -i 's|/usr/local/bin/|$(PREFIX)/bin/|' $(patsubst %,"$(DESTDIR)$(PREFIX)/%",$(filter %.desktop,$(FILES)))

uninstall:
	rm -f $(FILES:%="$(DESTDIR)$(PREFIX)/%")

user-install user-uninstall:
	$(MAKE) $(@:user-%=%) PREFIX="$(HOME)/.local"
