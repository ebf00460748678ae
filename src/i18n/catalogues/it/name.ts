export default 'Italiano';
