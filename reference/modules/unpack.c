#include "modules/module.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

struct unpacker {
    struct archive *archive;
    int opened;
    locale_t utf8, previous;
};

static bool went_well(int status) {
    return status == ARCHIVE_OK || status == ARCHIVE_WARN;
}

static struct unpacker *unpack_open(const char *data, size_t length) {
    struct unpacker *self = g_new(struct unpacker, 1);
    /* libarchive gives names in the character set of the thread's locale, whatever the host has set. */
    self->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    self->previous = uselocale(self->utf8);
    self->archive = archive_read_new();
    archive_read_support_format_zip(self->archive);
    archive_read_support_format_tar(self->archive);
    archive_read_support_filter_gzip(self->archive);
    self->opened = archive_read_open_memory(self->archive, data, length);
    return self;
}

static enum unpack_step unpack_next(struct unpacker *self, struct member *member) {
    struct archive_entry *entry = NULL;
    int status = went_well(self->opened) ? archive_read_next_header(self->archive, &entry) : ARCHIVE_FATAL;
    if (!went_well(status))
        return status == ARCHIVE_EOF ? UNPACK_END : UNPACK_FAILED;
    member->name = archive_entry_pathname(entry);
    member->is_file = archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry);
    return UNPACK_MEMBER;
}

static gssize unpack_read(struct unpacker *self, char *buffer, size_t size) {
    return archive_read_data(self->archive, buffer, size);
}

static const char *unpack_problem(struct unpacker *self) {
    const char *problem = archive_error_string(self->archive);
    return problem ? problem : "it is damaged";
}

static enum packing unpack_packing(struct unpacker *self) {
    if ((archive_format(self->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP)
        return PACKED_AS_ZIP;
    return archive_filter_code(self->archive, 0) == ARCHIVE_FILTER_GZIP ? PACKED_AS_TAR_GZIP : PACKED_AS_TAR;
}

static void unpack_close(struct unpacker *self) {
    archive_read_free(self->archive);
    uselocale(self->previous);
    if (self->utf8)
        freelocale(self->utf8);
    g_free(self);
}

MODULE_TABLE(struct unpack_module) = {unpack_open,    unpack_next,    unpack_read,
                                      unpack_problem, unpack_packing, unpack_close};
