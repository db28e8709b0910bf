#include "store/input_file.h"

#include <errno.h>
#include <string.h>

#include "os/file.h"

const char *input_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

bool input_read(const char *path, size_t most, struct text *out, struct report *report)
{
    if (file_read(path, most, out))
        return true;
    if (errno == EFBIG)
        report_error(report, WHOLE_FILE, "the file is larger than the limit of %zu MiB",
                     most >> 20);
    else if (errno == EISDIR)
        report_error(report, WHOLE_FILE, "this is a folder, not a file");
    else
        report_error(report, WHOLE_FILE, "cannot read it: %s", strerror(errno));
    return false;
}
