package types

// A Role is the job that the compiler knows a library item by. The item claims it with
// `#[lang = "role"]`; docs/contributing/library-internals.md says what each role requires.
type Role string

// The roles that lowering relies on.
const (
	RoleBox             Role = "box"
	RoleBoxPin          Role = "box_pin"
	RolePin             Role = "pin"
	RolePhantomPinned   Role = "phantom_pinned"
	RoleManuallyDrop    Role = "manually_drop"
	RoleVec             Role = "vec"
	RoleString          Role = "string"
	RoleOption          Role = "option"
	RoleResult          Role = "result"
	RolePoll            Role = "poll"
	RoleContext         Role = "context"
	RoleRange           Role = "range"
	RoleRangeInclusive  Role = "range_inclusive"
	RoleRangeThrough    Role = "range_inclusive_new"
	RoleSliceIter       Role = "slice_iter"
	RoleSliceIterMut    Role = "slice_iter_mut"
	RoleTask            Role = "task"
	RoleCustomWaker     Role = "custom_waker"
	RoleReadStdin       Role = "read_stdin"
	RoleCancelCountdown Role = "cancel_countdown"

	RoleFuturePoll    Role = "future_poll"
	RoleIntoFuture    Role = "into_future_method"
	RoleIntoIter      Role = "into_iter"
	RoleNext          Role = "iterator_next"
	RoleCountedLength Role = "counted_length"
	RoleCountedItem   Role = "counted_item"
	RoleCall          Role = "call"
	RoleCallMut       Role = "call_mut"
	RoleCallOnce      Role = "call_once"
	RoleCloneFn       Role = "clone_method"
	RoleDescribe      Role = "describe"
	RoleSite          Role = "site"

	RoleFormatBegin    Role = "format_begin"
	RoleFormatText     Role = "format_text"
	RoleFormatSpec     Role = "format_spec"
	RoleFormatCount    Role = "format_count"
	RoleSelectStart    Role = "select_start"
	RoleSelectProceeds Role = "select_proceeds"
	RolePanicStr       Role = "panic_str"

	RoleDuration           Role = "duration"
	RoleGoError            Role = "go_error"
	RoleGoCall             Role = "go_call"
	RoleExportTask         Role = "export_task"
	RoleExportFallibleTask Role = "export_fallible_task"
	RoleExportOutput       Role = "export_output"
	RoleExportDisplayed    Role = "export_displayed"
	RoleExportDebugged     Role = "export_debugged"

	RoleMainPlain         Role = "main_plain"
	RoleMainCurrentThread Role = "main_current_thread"
	RoleMainMultiThread   Role = "main_multi_thread"

	RoleSimulate     Role = "simulate"
	RoleTestSelected Role = "test_selected"
	RoleLoopTurn     Role = "loop_turn"
	RoleSelectGoesOn Role = "select_goes_on"
)

// The roles that only the checker relies on. Those of the operator traits are named after their methods.
const (
	RoleSized          Role = "sized"
	RoleCopy           Role = "copy"
	RoleClone          Role = "clone"
	RoleDefault        Role = "default"
	RoleDrop           Role = "drop"
	RoleSend           Role = "send"
	RoleSync           Role = "sync"
	RoleUnpin          Role = "unpin"
	RoleDeref          Role = "deref"
	RoleDerefMut       Role = "deref_mut"
	RoleIndex          Role = "index"
	RoleIndexMut       Role = "index_mut"
	RoleFrom           Role = "from"
	RoleFuture         Role = "future"
	RoleAwaitable      Role = "into_future"
	RoleIterator       Role = "iterator"
	RoleIterable       Role = "into_iterator"
	RoleFn             Role = "fn"
	RoleFnMut          Role = "fn_mut"
	RoleFnOnce         Role = "fn_once"
	RolePartialEq      Role = "partial_eq"
	RolePartialOrd     Role = "partial_ord"
	RoleTermination    Role = "termination"
	RolePhantomData    Role = "phantom_data"
	RoleRangeFrom      Role = "range_from"
	RoleRangeTo        Role = "range_to"
	RoleRangeToThrough Role = "range_to_inclusive"
	RoleRangeFull      Role = "range_full"
)

// The roles that the text macros and their kin expand to.
const (
	RoleDisplay  Role = "display"
	RoleDebug    Role = "debug"
	RoleLowerHex Role = "lower_hex"
	RoleUpperHex Role = "upper_hex"
	RoleBinary   Role = "binary"
	RoleOctal    Role = "octal"
	RoleLowerExp Role = "lower_exp"
	RoleUpperExp Role = "upper_exp"

	RolePrintBegin     Role = "print_begin"
	RoleEprintBegin    Role = "eprint_begin"
	RoleFormatterBegin Role = "formatter_begin"
	RoleFormatterWrite Role = "formatter_write"
	RoleFormatterEnd   Role = "formatter_end"
	RoleFmtWrite       Role = "fmt_write"
	RoleFmtWriteBegin  Role = "fmt_write_begin"
	RoleFmtWriteEnd    Role = "fmt_write_end"
	RoleIOWrite        Role = "io_write"
	RoleIOWriteBegin   Role = "io_write_begin"
	RoleIOWriteEnd     Role = "io_write_end"

	RolePrint        Role = "print"
	RoleEprint       Role = "eprint"
	RoleFormat       Role = "format"
	RoleFormatArgs   Role = "format_args"
	RolePanic        Role = "panic"
	RoleAssertFailed Role = "assert_failed"
	RoleVecRepeat    Role = "vec_repeat"
)

// SearchRoles has, for each method of Iterator that searches, the role of the function that does so with an iterator of its own.
var SearchRoles = map[string]Role{
	"all": "search_all", "any": "search_any", "find": "search_find", "find_map": "search_find_map", "position": "search_position",
}
