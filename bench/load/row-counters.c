/* libSQL counts the rows that each statement reads and writes, but its Node driver does not tell.
   Once loaded, this gives every new connection `take_counter(id)`, which also resets the count. */
#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT1

static void take_counter(sqlite3_context *context, int count, sqlite3_value **arguments) {
  sqlite3 *db = sqlite3_context_db_handle(context);
  sqlite3_int64 total = 0;
  for (sqlite3_stmt *each = sqlite3_next_stmt(db, 0); each; each = sqlite3_next_stmt(db, each)) {
    total += sqlite3_stmt_status(each, sqlite3_value_int(arguments[0]), 1);
  }
  sqlite3_result_int64(context, total);
}

static int add_function(sqlite3 *db) {
  return sqlite3_create_function(db, "take_counter", 1, SQLITE_UTF8, 0, take_counter, 0, 0);
}

int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  SQLITE_EXTENSION_INIT2(api);
  sqlite3_auto_extension((void (*)(void))add_function);
  return SQLITE_OK_LOAD_PERMANENTLY;
}
